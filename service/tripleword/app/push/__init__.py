"""Web Push: subscribing, the pushes that subscriptions are owed, and each attempt to send one."""
