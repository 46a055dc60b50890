"""The database as a whole: migrating, copying and tidying it."""
