from .boards.frame.live_chain import LiveChain as LiveChain
from .notebook.boards import (
    Board as Board,
    EventBoards as EventBoards,
    GoodsCircle as GoodsCircle,
    Village as Village,
)
from .notebook.chains import ChainExplorer as ChainExplorer, GraphExplorer as GraphExplorer
from .notebook.explorers import (
    CardFlips as CardFlips,
    DeckExplorer as DeckExplorer,
    HutExplorer as HutExplorer,
    MartinsWalk as MartinsWalk,
    Sampler as Sampler,
    TallyGrid as TallyGrid,
)
from .notebook.fill_ins import (
    GuessChart as GuessChart,
    OutcomeTable as OutcomeTable,
    Tree as Tree,
    TwoWayTable as TwoWayTable,
)
from .notebook.studio import Studio as Studio
