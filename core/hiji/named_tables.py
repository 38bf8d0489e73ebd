"""Rules that go well together, for those who would rather not set each."""

from parlour.core.hiji.options import Options

NAMED_TABLES = {
    "usual": Options(),
    "official": Options(target=500, challenge=True),
    "party": Options(mixed_throw=True, stack_fours=True, seven_zero=True, false_call=True),
}
