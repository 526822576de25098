"""The scenes of Wild rules, which any board game can open."""

from scenes.boards.wild.contest import ContestStage
from scenes.boards.wild.dilemma import DilemmaStage
from scenes.boards.wild.trick import TrickStage
from scenes.stage.stages import Stage

STAGES: dict[str, type[Stage]] = {"trick": TrickStage, "dilemma": DilemmaStage, "contest": ContestStage}
