"""The record, for the API."""

from ninja import Router

from games.api.auth import PlayerRequest
from games.api.schemas import errors

from .schemas import RecordOut

router = Router(tags=["players"])


@router.get("record", response={200: RecordOut, **errors(401)})
def get_record(request: PlayerRequest) -> RecordOut:
    return RecordOut.of(request.auth)
