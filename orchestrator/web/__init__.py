"""The reading room: pages and a JSON API over the service. Nothing comes from another host."""
