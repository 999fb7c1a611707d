"""The travel bot's custom actions. The action server finds every Action class in here."""
