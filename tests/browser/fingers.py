"""Touch, pen and mouse input, sent through the browser's own input pipeline."""

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}


class Fingers:
    """Touches on one table."""

    def __init__(self, table):
        self.table = table
        self.session = table.page.context.new_cdp_session(table.page)

    def send(self, kind, *points):
        """Send a touch `Start`, `Move`, `End` or `Cancel`, with a finger at each point."""
        touches = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.session.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches}
        )

    def tap(self, *piles):
        for pile in piles:
            self.send("Start", self.table.point(pile))
            self.send("End")

    def carry(self, pile, to):
        """Put a finger on a pile's top card and move it to the point `to`, without lifting it."""
        start = self.table.point(pile)
        self.send("Start", start)
        self.send("Move", ((start[0] + to[0]) / 2, (start[1] + to[1]) / 2))
        self.send("Move", to)

    def swipe(self, start, down):
        """Slide a finger so many pixels down the screen, and rest it before lifting: no fling."""
        x, y = start
        self.send("Start", start)
        for step in range(1, 7):
            self.send("Move", (x, y + down * step / 6))
        self.table.page.wait_for_timeout(100)
        self.send("End")

    def zoom(self):
        """Return the page's pinch zoom, which is 1 when it is not zoomed."""
        return self.table.page.evaluate("visualViewport.scale")


def send_mouse(session, kind, point, pointer="mouse", at=None):
    """Send one event of a mouse or a pen through a DevTools session, stamped with the time `at`."""
    event = {"type": kind, "x": point[0], "y": point[1], "pointerType": pointer}
    event |= {"button": "left", "buttons": int(kind != "mouseReleased"), "clickCount": 1}
    session.send("Input.dispatchMouseEvent", event | ({"timestamp": at} if at else {}))


def double_tap(table, point):
    """Click twice at a point. The events are stamped 60 ms apart, however slow the machine is."""
    session = table.page.context.new_cdp_session(table.page)
    now = table.page.evaluate("Date.now()") / 1000
    for index, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        send_mouse(session, kind, point, at=now + index * 0.06)
        table.ready()
