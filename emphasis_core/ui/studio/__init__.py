"""The studio page. The browser sends actions, the server applies them to a `Studio`, and sends back what to show."""
