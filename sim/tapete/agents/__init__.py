"""Players and learners from outside: any object at a seat, and the PettingZoo environment."""
