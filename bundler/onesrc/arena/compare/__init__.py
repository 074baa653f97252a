"""Turn results into statistics and a report. Nothing here starts a process or opens the store."""
