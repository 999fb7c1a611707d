"""The rules that `parsing` follows, a file for each kind of word.

A rule takes the `State`, a token's place and the token, and says whether it took the word.
`words` lists the rules in the order that they are tried.
"""
