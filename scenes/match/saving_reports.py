"""The Save report button."""

from collections.abc import Callable

from game.records.faults import Unreadable
from game.records.log import LoggedMatch
from language import tr
from scenes.app.app import App
from scenes.app.messages import Message
from scenes.ui.items import Heading, Item


def save_report_item(app: App, logged: Callable[[], LoggedMatch]) -> Item:
    def save() -> None:
        # Imported late, as the title has no report to write.
        from game.records.match_report.files import save_report

        try:
            page, table = save_report(logged(), app.store.reports_folder)
        except Unreadable as fault:
            app.push(Message(app, Heading(tr("The report was not saved"), "⚠️"), str(fault)))
            return
        where = (
            tr("A page to print: {path}", path=page),
            tr("A table for a spreadsheet: {path}", path=table),
        )
        app.push(Message(app, Heading(tr("Report saved"), "🖨️"), *where))

    return Item(tr("Save report"), save, icon="🖨️", id="report")
