from pydantic import BaseModel


class StackEntry(BaseModel):
    pass
