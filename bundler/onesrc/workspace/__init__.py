"""What the user has on disk: the workspace, its contests, the judges' profiles and interpreters."""

from onesrc.workspace.contests import Contest
from onesrc.workspace.project import Workspace, find_target, find_workspace, optional_workspace

__all__ = ["Contest", "Workspace", "find_target", "find_workspace", "optional_workspace"]
