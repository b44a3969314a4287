from pydantic import BaseModel


class NotifyOptions(BaseModel):
    pass
