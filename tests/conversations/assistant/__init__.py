"""A world with a calendar and a mailbox on real servers, and with sensors and services to watch."""
