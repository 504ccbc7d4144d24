"""Programs that suggest weights and find designs. They use other seeds than the figures do."""
