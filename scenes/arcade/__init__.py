"""Each minigame's set, tune and acting, and what they are built from."""
