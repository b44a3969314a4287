from pydantic import BaseModel


class RadarOptions(BaseModel):
    pass
