"""The command that plays: `almanac serve`."""

import sys
import threading
import webbrowser
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default 8365, or the next free. 0 takes any."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the game in a browser.")] = True,
) -> None:
    """Serve the game, and open it in a browser."""
    from almanac.server import listening  # Only this command pays for importing the web stack.
    from almanac.server.app import create_app

    app = create_app()
    with listening.listen(host, port) as listener:
        url = listening.address(listener)
        if port is None and listener.getsockname()[1] != listening.USUAL_PORT:
            print(
                f"Port {listening.USUAL_PORT} is busy, so this is another. A browser keeps saved "
                "games and statistics apart for each port.",
                file=sys.stderr,
            )
        print(f"Almanac is at {url} (Ctrl-C stops it)", flush=True)
        if browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
        listening.run(app, listener)
