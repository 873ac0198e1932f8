from tripleword.engine.core.solver import BudgetedSolver
from tripleword.rules.moves import Move

class PreEndgame(BudgetedSolver):
    def final_spread(
        self,
        move: Move,
        order: bytes,
        depth: int | None,
        width: int,
        replies: int,
        second_choice: Move | None = None,
    ) -> tuple[int, bool] | None: ...
