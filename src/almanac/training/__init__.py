"""Making the networks. Importing any of it but the recipes needs numpy."""
