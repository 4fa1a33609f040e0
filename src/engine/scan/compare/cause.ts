import type { Loader } from '../../../agents/loading/loader.js';
import { locate, type Span } from '../../../text/source.js';
import * as messages from '../../compare/cause-messages.js';
import {
  at,
  type Cause,
  growthAsCause,
  replacementIn,
  settingAsCause,
} from '../../compare/causes.js';
import { addsLine, type Hunk } from '../../compare/hunks.js';
import type { Delivery } from '../../deliver/deliveries.js';
import type { Loss } from '../../deliver/losses/loss.js';

interface NewLoss {
  loss: Loss;
  /** True if the text arrived at the base, and false if the change brings it. */
  isPushed: boolean;
  before?: Delivery;
  hunksIn(file: string): Hunk[];
}

/** The lines of the change that lost some text, unless they are that text itself. */
export function causeOfLoss(newLoss: NewLoss): Cause | undefined {
  const suspects =
    newLoss.loss.code === 'cut'
      ? [changedSetting, growth]
      : [importedFileGone, editOfCulprit, changedSetting, editAtTop];
  for (const suspect of suspects) {
    const cause = suspect(newLoss);
    if (cause) return cause;
  }
  return undefined;
}

function changedSetting({ loss, isPushed, before, hunksIn }: NewLoss): Cause | undefined {
  if (!before || !isPushed) return undefined;
  const { loader } = loss.delivery;
  const limitsOf = ({ caps }: Loader) => Math.max(0, ...caps.map(({ limit }) => limit));
  if (loss.code === 'cut' && limitsOf(loader) >= limitsOf(before.loader)) return undefined;
  return settingAsCause(before.loader.settings.used, loader.settings.used, hunksIn);
}

function growth({ loss, isPushed, hunksIn }: NewLoss): Cause | undefined {
  const start = locate(loss.spans[0] as Span);
  if (!start || !isPushed) return undefined;
  const files = loss.delivery.loader.caps.flatMap((cap) => cap.files);
  return growthAsCause([...new Set(files)], start, 'this text', hunksIn);
}

/** The import is as it was. */
function importedFileGone({ loss, hunksIn }: NewLoss): Cause | undefined {
  const location = loss.reference && locate(loss.reference);
  if (!location || hunksIn(loss.file).some((hunk) => addsLine(hunk, location.line))) {
    return undefined;
  }
  return { message: messages.importedFileGone(location), location, addedLines: 0 };
}

/** The loader names the text that brings a refusal about: an import, or a file that hides it. */
function editOfCulprit({ loss, hunksIn }: NewLoss): Cause | undefined {
  const [culprit] = loss.why.spans ?? [];
  const location = culprit && locate(culprit);
  if (!location) return undefined;
  const hunk = hunksIn(location.file).find((one) => addsLine(one, location.line));
  if (!hunk) return undefined;
  const message = hunk.isNewFile
    ? messages.fileAdded({ file: hunk.file })
    : messages.textEdited(replacementIn(hunk));
  return at(hunk, message, location.line);
}

/** Front matter decides whether a file is loaded. */
function editAtTop({ loss, isPushed, hunksIn }: NewLoss): Cause | undefined {
  const [hunk] = isPushed ? hunksIn(loss.file) : [];
  if (!hunk || hunk.isNewFile) return undefined;
  return at(hunk, messages.textEdited(replacementIn(hunk)));
}
