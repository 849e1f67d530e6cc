"""The dealer audit: whether a run of deals looks as chance would have it. Importing this loads numpy."""

from overcall_protocol.dealing.audit.battery import audit_deals, audit_shuffler
from overcall_protocol.dealing.audit.mixing import mixing_curve
from overcall_protocol.dealing.audit.plot import mixing_figure
from overcall_protocol.dealing.audit.report import AuditReport, CurvePoint, Finding, Frequency

__all__ = [
    "AuditReport",
    "CurvePoint",
    "Finding",
    "Frequency",
    "audit_deals",
    "audit_shuffler",
    "mixing_curve",
    "mixing_figure",
]
