"""The calculator toolkit. The system specialist answers with it."""

from adapters.fields import Options
from adapters.toolkits.spec import Services, ToolkitSpec
from core.toolkit import Toolkit


def _build(_options: Options, _services: Services) -> Toolkit:
    from adapters.toolkits.calculator.dates import calculate_date
    from adapters.toolkits.calculator.sums import calculate

    return Toolkit(tools=(calculate, calculate_date))


SPEC = ToolkitSpec(
    name="calculator", options=Options, build=_build, tools=("calculate", "calculate_date")
)
