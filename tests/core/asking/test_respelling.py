import pytest

from core.asking.respelling import respelled


@pytest.mark.parametrize("value", ["-1234.56", "(1234.56)", "1234.56-", "-123456", "++49123456"])
def test_a_value_is_not_turned_into_another_number(value):
    assert respelled(value, {"type": "integer"}) == value
