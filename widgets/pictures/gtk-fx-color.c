/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-color-private.h"

#include <math.h>

#define ADOBE_GAMMA (563.0 / 256)

/* Most writers mean sRGB by this gamma. */
#define USUAL_GAMMA 2.2
#define GAMMA_SLACK 0.02

#define CURVE_POINTS 4096

/* HDR's white paper, by ITU-R BT.2408: in cd/m², and as HLG's light. */
#define PQ_WHITE 203
#define HLG_WHITE 0.265

/* HDR keeps its light up to this share of white, and the rest is bent to end there. */
#define KNEE 0.5

#define D65 0.3127, 0.3290, 1

static const GtkFxPrimaries srgb = { { D65 },
                                     { { 0.64, 0.33, 1 }, { 0.30, 0.60, 1 }, { 0.15, 0.06, 1 } } };

static cmsHPROFILE
profile_new (const GtkFxPrimaries *primaries, cmsToneCurve *curve)
{
  if (!curve)
    return NULL;

  cmsHPROFILE profile = cmsCreateRGBProfile (&primaries->white, &primaries->colors,
                                             (cmsToneCurve *[]){ curve, curve, curve });

  cmsFreeToneCurve (curve);
  return profile;
}

cmsHPROFILE
gtk_fx_profile_from_icc (const void *icc, gsize length)
{
  return icc ? cmsOpenProfileFromMem (icc, (cmsUInt32Number) length) : NULL;
}

cmsHPROFILE
gtk_fx_profile_new_adobe_rgb (void)
{
  static const GtkFxPrimaries adobe = {
    { D65 }, { { 0.64, 0.33, 1 }, { 0.21, 0.71, 1 }, { 0.15, 0.06, 1 } }
  };

  return profile_new (&adobe, cmsBuildGamma (NULL, ADOBE_GAMMA));
}

cmsHPROFILE
gtk_fx_profile_from_gamma (double gamma, const GtkFxPrimaries *primaries)
{
  static const double srgb_curve[] = { 2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045 };
  gboolean has_own_gamut = primaries
                           && hypot (primaries->colors.Green.x - srgb.colors.Green.x,
                                     primaries->colors.Red.x - srgb.colors.Red.x)
                                      + fabs (primaries->white.x - srgb.white.x)
                                  > 0.001;

  if (!has_own_gamut && (gamma == 0 || fabs (gamma - USUAL_GAMMA) < GAMMA_SLACK))
    return NULL;
  return profile_new (primaries ? primaries : &srgb,
                      gamma > 0 ? cmsBuildGamma (NULL, gamma)
                                : cmsBuildParametricToneCurve (NULL, 4, srgb_curve));
}

static double
press_highlights (double light)
{
  return light < KNEE ? light : 1 - (1 - KNEE) * (1 - KNEE) / (light + 1 - 2 * KNEE);
}

static double
get_pq_light (double signal)
{
  double root = pow (signal, 32.0 / 2523);

  return 10000
         * pow (MAX (root - 107.0 / 128, 0) / (2413.0 / 128 - 2392.0 / 128 * root), 16384.0 / 2610);
}

static double
get_hlg_light (double signal)
{
  return signal <= 0.5 ? signal * signal / 3
                       : (exp ((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12;
}

/* The curves of video are shown as sRGB's, as browsers show them. */
static double
get_light (guint transfer, double signal)
{
  switch (transfer)
    {
    case 4:
      return pow (signal, 2.2);
    case 5:
      return pow (signal, 2.8);
    case 8:
      return signal;
    case 16:
      return press_highlights (get_pq_light (signal) / PQ_WHITE);
    case 17:
      return pow (signal, 2.6);
    case 18:
      return press_highlights (pow (get_hlg_light (signal) / HLG_WHITE, 1.2));
    default:
      return signal <= 0.04045 ? signal / 12.92 : pow ((signal + 0.055) / 1.055, 2.4);
    }
}

cmsHPROFILE
gtk_fx_profile_from_cicp (const guchar cicp[4])
{
  static const GtkFxPrimaries gamuts[] = {
    [5] = { { D65 }, { { 0.64, 0.33, 1 }, { 0.29, 0.60, 1 }, { 0.15, 0.06, 1 } } },
    [6] = { { D65 }, { { 0.63, 0.34, 1 }, { 0.31, 0.595, 1 }, { 0.155, 0.07, 1 } } },
    [9] = { { D65 }, { { 0.708, 0.292, 1 }, { 0.17, 0.797, 1 }, { 0.131, 0.046, 1 } } },
    [11] = { { 0.314, 0.351, 1 }, { { 0.68, 0.32, 1 }, { 0.265, 0.69, 1 }, { 0.15, 0.06, 1 } } },
    [12] = { { D65 }, { { 0.68, 0.32, 1 }, { 0.265, 0.69, 1 }, { 0.15, 0.06, 1 } } },
  };
  gboolean is_known = cicp[0] < G_N_ELEMENTS (gamuts) && gamuts[cicp[0]].white.Y > 0;
  gboolean has_full_range = cicp[3] != 0;
  guint16 curve[CURVE_POINTS];

  for (guint i = 0; i < CURVE_POINTS; i++)
    {
      double sample = i / (CURVE_POINTS - 1.0);
      double signal = has_full_range ? sample : CLAMP ((255 * sample - 16) / 219, 0, 1);

      curve[i] = (guint16) round (G_MAXUINT16 * get_light (cicp[1], signal));
    }
  return profile_new (is_known ? &gamuts[cicp[0]] : &srgb,
                      cmsBuildTabulatedToneCurve16 (NULL, CURVE_POINTS, curve));
}

static cmsUInt32Number
get_format (int space, int n_colors, int n_others, int depth)
{
  return COLORSPACE_SH (space) | CHANNELS_SH (n_colors) | EXTRA_SH (n_others) | BYTES_SH (depth);
}

static cmsHTRANSFORM
transform_new (cmsHPROFILE profile, cmsUInt32Number from, cmsUInt32Number to, cmsUInt32Number flags)
{
  cmsHPROFILE screen = cmsCreate_sRGBProfile ();
  cmsHTRANSFORM transform =
      cmsCreateTransform (profile, from, screen, to, INTENT_PERCEPTUAL, flags);

  cmsCloseProfile (screen);
  return transform;
}

/* Grey has been spread over three samples, of which a grey profile reads the first. lcms leaves the
 * alpha alone. Its shortcuts for grey, and for deep samples, go wrong in the shadows. */
cmsHTRANSFORM
gtk_fx_color_transform_new (cmsHPROFILE profile, FxSamples samples)
{
  cmsColorSpaceSignature space = profile ? cmsGetColorSpace (profile) : 0;
  cmsUInt32Number rgba = get_format (PT_RGB, 3, 1, samples.depth);

  if (space == cmsSigGrayData && samples.n_colors == 1)
    return transform_new (profile, get_format (PT_GRAY, 1, 3, samples.depth), rgba,
                          cmsFLAGS_NOOPTIMIZE);
  if (space == cmsSigRgbData && samples.n_colors < 4)
    return transform_new (profile, rgba, rgba, samples.depth > 1 ? cmsFLAGS_NOOPTIMIZE : 0);
  return NULL;
}

cmsHTRANSFORM
gtk_fx_ink_transform_new (cmsHPROFILE profile, FxSamples samples)
{
  int n_others = samples.n_samples - 4;

  if (!profile || cmsGetColorSpace (profile) != cmsSigCmykData || samples.n_colors != 4)
    return NULL;
  return transform_new (
      profile, get_format (PT_CMYK, 4, n_others, samples.depth) | FLAVOR_SH (samples.inverted),
      get_format (PT_RGB, 3, n_others, samples.depth),
      cmsFLAGS_BLACKPOINTCOMPENSATION | cmsFLAGS_COPY_ALPHA);
}
