"""The database: its schema and migrations, the stored forms, the write path and the past."""
