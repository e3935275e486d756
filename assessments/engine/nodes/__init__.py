"""Node types. A new one is a module here and a line in `Node`."""

from typing import Annotated

from pydantic import Field

from assessments.engine.nodes.blueprint import BlueprintNode
from assessments.engine.nodes.flexible import FlexibleNode
from assessments.engine.nodes.info import InfoNode
from assessments.engine.nodes.intake import IntakeNode
from assessments.engine.nodes.strict import StrictNode

Node = BlueprintNode | FlexibleNode | InfoNode | IntakeNode | StrictNode
AnyNode = Annotated[Node, Field(discriminator="type")]
