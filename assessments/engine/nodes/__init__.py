"""Node types. A new one is a module here and a line in `AnyNode`."""

from typing import Annotated

from pydantic import Field

from assessments.engine.nodes.info import InfoNode
from assessments.engine.nodes.strict import StrictNode

AnyNode = Annotated[InfoNode | StrictNode, Field(discriminator="type")]
