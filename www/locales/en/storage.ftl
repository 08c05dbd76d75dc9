# Notices about storage that few players ever see.

storage-silent =
    This browser is not answering for your earlier games, so they are missing for now. Reloading
    may bring them back. Export saves what there is.
keep-firefox =
    Firefox may erase your progress if this device runs out of space. It will ask you before it
    keeps it for good.
keep-ask = Keep my progress
