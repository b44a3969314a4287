"""A ToolService as a server of the official MCP SDK, which is slow to import."""

from importlib.metadata import version

from mcp import MCPError, types
from mcp.server.lowlevel import Server

from adapters.channels.mcp import protocol
from adapters.channels.mcp.protocol import ToolService

INSTRUCTIONS = (
    "Personal data in results is replaced by placeholders such as [PER_1] or [EMAIL_2]. "
    "Pass them back exactly as they are, in arguments and in your answer: tools receive the real "
    "values. Never guess what one stands for. "
    "Some calls need a human's approval, and return a pending approval instead of a result. "
    "Do not repeat such a call: fetch its result later with the tool get_approval_result."
)

_VERSION = version("sordino")


def server_for(service: ToolService) -> Server[object]:
    async def list_tools(_context: object, _params: object) -> types.ListToolsResult:
        try:
            return types.ListToolsResult.model_validate(await protocol.list_tools(service))
        except protocol.RpcError as error:
            raise MCPError(error.code.value, str(error)) from None

    async def call_tool(
        _context: object, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        result = await protocol.call_tool(service, params.name, params.arguments or {})
        return types.CallToolResult.model_validate(result)

    return Server(
        "sordino",
        version=_VERSION,
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        # Or the SDK lists the tools before each call, to check headers that nothing here reads.
        get_tool_input_schema=lambda _name: None,
    )
