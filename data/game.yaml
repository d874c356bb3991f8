# The game master's settings. With none, orders come from files in orders/.

# Where players mail their orders.
#address: game@example.org
