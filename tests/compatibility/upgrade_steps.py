"""Which names the changelog allows to change: those in the upgrade steps of the next release."""

import re


def fold(name):
    """The same for `GtkFxMorph:reverse`, `Morph.reverse` and `gtk_fx_morph_reverse`."""
    return re.sub("^gtk(fx)?", "", re.sub("[^a-z0-9]", "", name.lower()))


def find_section(text, heading):
    level = heading.index(" ")
    found = re.search(rf"^{heading}\n(.*?)(?=^#{{1,{level}}} |\Z)", text, re.M | re.S)
    return found[1] if found else ""


class UpgradeSteps:
    def __init__(self, changelog, lost_facts, present_facts):
        steps = find_section(find_section(changelog, "## Unreleased"), "### Upgrade steps")
        names = re.findall(r"`([\w:.-]+)(?:\(\))?`", steps)
        self.folded = {fold(name) for name in names}

        # A step about one method may well name its class, so only a type that is gone takes its
        # members with it.
        lost, present = ({fact.split()[1] for fact in facts}
                         for facts in (lost_facts, present_facts))
        self.gone_types = tuple(self.folded & {fold(name) for name in lost - present
                                               if "." not in name})

    def cover(self, name):
        return fold(name) in self.folded or fold(name).startswith(self.gone_types)

    def leave_out(self, facts):
        return {fact for fact in facts if not self.cover(fact.split()[1])}

    def suppress(self, abi):
        """The text of a suppression file for abidiff."""
        symbols = filter(self.cover, re.findall(r"<elf-symbol name='(\w+)'", abi))
        enums = filter(self.cover, re.findall(r"<enum-decl name='(\w+)'", abi))
        return "".join([f"[suppress_function]\nsymbol_name = {name}\n" for name in symbols]
                       + [f"[suppress_type]\nname = {name}\n" for name in enums])
