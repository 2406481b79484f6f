"""Fast, certified support vector machines as scikit-learn estimators."""

from ._certificate import Certificate
from ._classifiers import SVC, NuSVC
from ._library import library as _library
from ._model import NotSeparableError
from ._one_class import OneClassSVM
from ._regressors import SVR, NuSVR
from ._search import SearchResult, grid_search

__version__: str = _library.wolfe_version_string().decode()

__all__ = [
    "SVC",
    "SVR",
    "Certificate",
    "NotSeparableError",
    "NuSVC",
    "NuSVR",
    "OneClassSVM",
    "SearchResult",
    "grid_search",
]
