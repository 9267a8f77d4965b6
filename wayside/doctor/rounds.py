"""The checks in order, and what each needs of those before it."""

from wayside.doctor import address, outside, running
from wayside.doctor.findings import Report
from wayside.doctor.start import Start


def make(report: Report, start: Start, call_model: bool) -> None:
    def wrong(*prefixes: str) -> str:
        return "its settings put right" if any(name.startswith(prefixes) for name in start.wrong) else ""

    report.run("Security", running.security, wrong("WAYSIDE_URL"))
    up = report.run("PostgreSQL", lambda: running.postgres(start))
    no_server = "" if up else "PostgreSQL"
    current = report.run("Migrations", running.migrations, no_server)
    no_tables = no_server or ("" if current else "the migrations")
    report.run("Connections", running.connections, no_server)
    report.run("Clock", running.clock, no_server)
    report.run("Redis", lambda: running.redis(start))
    report.run("Web", lambda: running.processes("web"), no_server)
    report.run("Workers", lambda: running.processes("worker"), no_server)
    report.run("Secret key", running.keys, no_server or wrong("WAYSIDE_SECRET_KEY"))
    report.run("Jobs", running.overdue, no_tables)
    report.run("Disk", lambda: outside.disk(start.data.path))
    report.run("Backups", outside.backups, no_tables or wrong("WAYSIDE_BACKUPS_KEPT"))
    answers = report.run("Address", address.answers, wrong("WAYSIDE_URL", "WAYSIDE_SECRET_KEY"))
    report.run("Sockets", address.sockets, "" if answers else "the address")
    report.run("Model", lambda: outside.model(call_model), no_tables or wrong("WAYSIDE_LLM_"))
    report.run("Mail", outside.mail, no_tables or wrong("WAYSIDE_MAIL_"))
