from pydantic import BaseModel


class WidgetOptions(BaseModel):
    pass
