from pydantic import BaseModel


class ObsidianVault(BaseModel):
    pass
