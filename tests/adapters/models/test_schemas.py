from adapters.models.schemas import plain_schema


def test_references_are_inlined_and_only_the_pattern_keyword_goes() -> None:
    schema = {
        "properties": {"pattern": {"$ref": "#/$defs/Code", "description": "A code"}},
        "default": {"pattern": "x"},
        "$defs": {"Code": {"anyOf": [{"type": "string", "pattern": r"\d+"}]}},
    }

    assert plain_schema(schema) == {
        "properties": {"pattern": {"anyOf": [{"type": "string"}], "description": "A code"}},
        "default": {"pattern": "x"},
    }


def test_a_recursive_schema_ends() -> None:
    node = {"properties": {"next": {"$ref": "#/$defs/Node"}}}

    assert plain_schema({"$ref": "#/$defs/Node", "$defs": {"Node": node}}) == {
        "properties": {"next": {"type": "object"}}
    }
