"""Runs in a container beside a library, and reports facts about it as JSON. The host decides what they mean."""
