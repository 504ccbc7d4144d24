"""Playing for a battle's aim, on either side of it."""
