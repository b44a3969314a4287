"""Authenticates a socket or an upload: by key, page session, guest token or the site's JWT."""

import time
from contextlib import suppress

import jwt

from adapters.channels.credentials import GUEST, PAGE, SITE_USER, WORKFLOW, Credentials
from adapters.channels.http_error import HttpError
from adapters.channels.payloads import Speaking, validated
from adapters.channels.speaker import Speaker
from adapters.channels.websocket.options import WidgetSettings
from adapters.fields import reveal
from adapters.store.database import new_id
from core.identity import Identity, Scope
from core.language.phrases import Phrase
from core.messages import SOCKET_CHANNEL
from core.routing.specialists import WIDGET

GUEST_TOKEN_DAYS = 30
_GUEST_AUDIENCE = "widget-guest"
_WRONG = Phrase("This token is wrong or has expired.")


class Visitors:
    def __init__(self, credentials: Credentials, settings: WidgetSettings, guest_key: str) -> None:
        self._credentials, self._settings, self._guest_key = credentials, settings, guest_key

    def use(self, settings: WidgetSettings) -> None:
        self._settings = settings

    def guest_token(self) -> str:
        expires = int(time.time()) + GUEST_TOKEN_DAYS * 86400
        claims = {"aud": _GUEST_AUDIENCE, "sub": new_id(), "exp": expires}
        return jwt.encode(claims, self._guest_key, "HS256")

    async def speaker(self, token: str, given: Speaking) -> Speaker:
        """Only a key may say whom it speaks for. Every other token says so itself."""
        caller = await self._credentials.caller(token)
        if caller and caller != WORKFLOW and Scope.CHAT in caller.scopes:
            return Speaker.of(caller, given, SOCKET_CHANNEL)
        if caller or given.user_id or given.user:
            raise _unauthorized(_WRONG)
        if await self._credentials.is_signed_in(token):
            return Speaker.of(PAGE, given, SOCKET_CHANNEL)
        return self._guest(token) or self._site_user(token)

    def _guest(self, token: str) -> Speaker | None:
        if self._settings.admits_guests:
            with suppress(jwt.InvalidTokenError, ValueError):
                claims = jwt.decode(token, self._guest_key, ["HS256"], audience=_GUEST_AUDIENCE)
                return Speaker(GUEST, Identity(GUEST.namespace, claims["sub"]), WIDGET)
        return None

    def _site_user(self, token: str) -> Speaker:
        if (secret := reveal(self._settings.site_secret)) is None:
            raise _unauthorized(_WRONG)
        try:
            claims = jwt.decode(
                token,
                secret,
                ["HS256"],
                # Sites number their users, and their clocks run ahead.
                options={"require": ["exp", "sub"], "verify_sub": False, "verify_iat": False},
            )
            user = {name: claims.get(name) or None for name in ("email", "name")}
            given = validated(Speaking, {"user_id": claims["sub"], "user": user})
        except (jwt.DecodeError, jwt.InvalidAlgorithmError, ValueError):
            raise _unauthorized(_WRONG) from None
        except (jwt.InvalidTokenError, HttpError) as error:
            # Its signature is right, so whoever wrote it may be told what else is not.
            why = str(error).replace("user_id", "sub")
            raise _unauthorized(f"The site's token is refused: {why}.") from None
        assert given.user_id and given.user
        verified = {f"user.{name}": value for name, value in given.user if value}
        identity = Identity(SITE_USER.namespace, given.user_id)
        return Speaker(SITE_USER, identity, WIDGET, {"user.id": given.user_id} | verified)


def _unauthorized(why: str) -> HttpError:
    return HttpError(401, "unauthorized", why)
