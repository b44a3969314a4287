"""A person's calendars: CalDAV accounts, and read-only .ics addresses."""
