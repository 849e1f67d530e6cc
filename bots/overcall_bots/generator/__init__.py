"""Deals to order: by a form, a topic of a convention card, or a dealer script (docs/deals-to-order.md).

`wire.orders` has the values that go in and come out, and `filling.fill` makes the deals.
"""
