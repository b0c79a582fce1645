//! Text, sprites and widgets, shared by the game and the lab.
