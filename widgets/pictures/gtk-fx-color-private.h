/* The ways in which a file states its colours, as profiles, and the conversion to sRGB. NULL stands
 * for sRGB, and for a statement that makes no sense.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "picture/samples.h"

#include <lcms2.h>

typedef struct
{
  cmsCIExyY white;
  cmsCIExyYTRIPLE colors;
} GtkFxPrimaries;

cmsHPROFILE gtk_fx_profile_from_icc (const void *icc, gsize length);
cmsHPROFILE gtk_fx_profile_new_adobe_rgb (void);

/* Light is a sample to the power of `gamma`. With 0 or NULL, that part is as in sRGB. */
cmsHPROFILE gtk_fx_profile_from_gamma (double gamma, const GtkFxPrimaries *primaries);

/* From the four bytes of ITU-T H.273. HDR is pressed into the range of an ordinary screen. */
cmsHPROFILE gtk_fx_profile_from_cicp (const guchar cicp[4]);

/* For rows of RGBA at the samples' depth, in place. NULL if the profile is not for such samples. */
cmsHTRANSFORM gtk_fx_color_transform_new (cmsHPROFILE profile, FxSamples samples);

/* From rows of inks to rows of RGB that have the same depth, and the same samples after the colours. */
cmsHTRANSFORM gtk_fx_ink_transform_new (cmsHPROFILE profile, FxSamples samples);
