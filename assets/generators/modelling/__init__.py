"""What the characters and the props share. Lengths are metres, angles degrees, +Y up and +Z the front."""
