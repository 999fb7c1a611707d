"""The buttons, cards and lists that a bot sends, as offers that a typed message can pick."""
