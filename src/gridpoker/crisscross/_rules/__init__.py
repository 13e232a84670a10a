"""The rules of Criss Cross Poker: pay tables, a round and its settlement, and what a seat sees."""
