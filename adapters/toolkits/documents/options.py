from pydantic import BaseModel


class DocumentFolder(BaseModel):
    pass
