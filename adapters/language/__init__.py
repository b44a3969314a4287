"""Words fixed texts in other languages than English, from gettext catalogues."""
