"""The pages, the HTTP API and the command line. No teaching logic lives here."""
